source_filename = "list.c"
%node = type { i32, %node }
declare void @visit(%node*) #0
attributes #0 = { nounwind }
