declare void @read(ptr readonly) argmemonly readonly
