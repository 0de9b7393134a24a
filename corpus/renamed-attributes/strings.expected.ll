declare void @words() sanitize_address
declare void @all() #0
declare void @none() #1
declare void @non_leaf() #2
declare void @both() "frame-pointer"="none"
declare void @coroutine() presplitcoroutine

define void @placed() #3 section ".text.hot" {
  ret void
}

attributes #0 = { "frame-pointer"="all" }
attributes #1 = { "frame-pointer"="none" null_pointer_is_valid }
attributes #2 = { "frame-pointer"="non-leaf" }
attributes #3 = { nounwind }
