# This file makes the folder a test group. A program that passes it earns the part large.
