declare noundef i32 @count(ptr noalias, float) #0
declare void @fill(ptr, ptr, i8)
declare void @errno() memory(write, argmem: read, inaccessiblemem: none)
declare void @state() memory(readwrite, inaccessiblemem: read)

define void @f(ptr %p) #2 {
  call void @fill(ptr nonnull %p, ptr %p, i8 1)
  ret void
}

attributes #0 = { nounwind }
attributes #2 = { "nooutline" "frame-pointer"="non-leaf" "uniform-work-group-size"="true" }
