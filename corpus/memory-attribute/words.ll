declare void @none() readnone
declare void @read(ptr readonly) nounwind readonly
declare void @arguments(ptr writeonly) argmemonly nounwind writeonly
declare void @hidden() inaccessiblememonly
declare void @both() inaccessiblemem_or_argmemonly readonly
declare void @neither() argmemonly inaccessiblememonly
declare void @grouped() #0

define void @f() {
  call void @none() nounwind readnone
  ret void
}

attributes #0 = { argmemonly nounwind readonly }
