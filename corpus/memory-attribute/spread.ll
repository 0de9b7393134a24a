declare void @word_and_group(ptr) readonly #0
declare void @two_groups(ptr) #0 #1
declare void @one_group(ptr) #0 #2

attributes #0 = { argmemonly alignstack=8 "no-frame-pointer-elim"="true" }
attributes #1 = { writeonly }
attributes #2 = { nounwind }
