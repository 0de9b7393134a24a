declare void @none() memory(none)
declare void @read(ptr readonly) nounwind memory(read)
declare void @arguments(ptr writeonly) nounwind memory(argmem: write)
declare void @hidden() memory(inaccessiblemem: readwrite)
declare void @both() memory(argmem: read, inaccessiblemem: read)
declare void @neither() memory(none)
declare void @grouped() #0

define void @f() {
  call void @none() nounwind memory(none)
  ret void
}

attributes #0 = { nounwind memory(argmem: read) }
