"""The log: free rolls and messages, who reads them, and revealing, striking and undoing entries."""
