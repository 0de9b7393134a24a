%point = type { i32, i32 }
%size = type { i32, i32 }
define %point @corner(%size %s) #0 {
  ret %point %s
}
attributes #0 = { nounwind }
