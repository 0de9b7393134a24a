declare void @word_and_group(ptr) memory(argmem: read) alignstack(8) "frame-pointer"="all"
declare void @two_groups(ptr) alignstack(8) "frame-pointer"="all" memory(argmem: write)
declare void @one_group(ptr) #0 #2

attributes #0 = { memory(argmem: readwrite) alignstack=8 "frame-pointer"="all" }
attributes #1 = { memory(write) }
attributes #2 = { nounwind }
