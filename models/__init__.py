"""The chat client and the sentence encoder: requests, deadlines, faults and usage."""
