; Saved by an editor that marks UTF-8.
@g = global i8 0
