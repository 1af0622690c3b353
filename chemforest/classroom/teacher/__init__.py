"""What a teacher does to a class: setting work, having the last word on marks, and erasing a pupil."""
