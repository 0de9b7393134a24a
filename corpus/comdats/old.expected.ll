$group = comdat nodeduplicate
@group = global i32 0, comdat
@member = global i32 0, comdat($group), align 4
@copy = available_externally global i32 0

declare void @outside()
