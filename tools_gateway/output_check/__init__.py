"""The output check (OCP): no generated text reaches a person before it has passed through here."""
