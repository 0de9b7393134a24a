$group = comdat noduplicates
@group = global i32 0, comdat $group
@member = global i32 0, comdat $group, align 4
@copy = available_externally global i32 0, comdat($group)

declare void @outside() comdat $group
