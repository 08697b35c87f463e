"""What people build their own notebooks from: drawings, boards and charts."""
