"""What can be picked out of ordinarily laid-out papers without a model."""
