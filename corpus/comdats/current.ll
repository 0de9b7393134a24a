$group = comdat nodeduplicate
@group = global i32 0, comdat
@member = global i32 0, comdat($group)
