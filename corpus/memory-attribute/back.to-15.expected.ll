declare void @none() readnone
declare void @reads() readonly
declare void @arguments(ptr) argmemonly noprofile
declare void @hidden(ptr) inaccessiblemem_or_argmemonly writeonly
declare void @mixed(ptr) inaccessiblemem_or_argmemonly
declare void @errno() writeonly
declare void @any()

