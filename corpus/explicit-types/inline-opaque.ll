@g = global i32 0
@handle = alias bitcast (i32* @g to opaque*)
