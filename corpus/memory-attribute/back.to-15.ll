declare void @none() memory(none)
declare void @reads() memory(read)
declare void @arguments(ptr) memory(argmem: readwrite) skipprofile
declare void @hidden(ptr) memory(argmem: write, inaccessiblemem: write)
declare void @mixed(ptr) memory(argmem: read, inaccessiblemem: readwrite)
declare void @errno() memory(errnomem: write)
declare void @any() #0

attributes #0 = { memory(readwrite, argmem: none) }
