"""A class folder: its pupils, the work that is set, their answers and the teacher's decisions."""
