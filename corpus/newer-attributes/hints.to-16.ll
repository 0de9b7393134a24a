declare noundef range(i32 0, 33) i32 @count(ptr dead_on_unwind noalias writable, float nofpclass(nan inf)) #0
declare void @fill(ptr initializes((0, 4), (8, 12)) dead_on_return, ptr dead_on_return(4), i8 noext) #1
declare void @errno() memory(argmem: read, errnomem: write)
declare void @state() memory(readwrite, inaccessiblemem: none, target_mem0: read, target_mem1: none)

define void @f(ptr %p) #2 {
  call void @fill(ptr nonnull initializes((0, 4)) %p, ptr %p, i8 noext 1) #1
  ret void
}

attributes #0 = { nocreateundeforpoison nounwind }
attributes #1 = { flatten noipa }
attributes #2 = { nooutline "frame-pointer"="non-leaf-no-reserve" "uniform-work-group-size" }
