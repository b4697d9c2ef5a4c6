refused: [arbitration]
