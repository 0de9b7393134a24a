declare void @words() address_safety hotpatch
declare void @all() #0
declare void @none() #1
declare void @non_leaf() #2
declare void @both() "frame-pointer"="none" "no-frame-pointer-elim"="true"
declare void @coroutine() "coroutine.presplit"="0"

define void @placed() #3 {
  ret void
}

attributes #0 = { "no-frame-pointer-elim"="true" "no-frame-pointer-elim-non-leaf" }
attributes #1 = { "no-frame-pointer-elim"="false" "null-pointer-is-valid"="true" }
attributes #2 = { "no-frame-pointer-elim"="false" "no-frame-pointer-elim-non-leaf" }
attributes #3 = { nounwind "implicit-section-name"=".text.hot" }
