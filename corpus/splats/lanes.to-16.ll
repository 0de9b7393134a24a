@ones = global <3 x float> splat (float 1.000000e-01)

define <vscale x 2 x i64> @f(<2 x i8> %v, <vscale x 2 x i64> %s) {
entry:
  %less = icmp ult <2 x i8> %v, splat (i8 4)
  br label %next

next:
  %both = phi <2 x ptr> [ splat (ptr @ones), %entry ]
  %sum = add <vscale x 2 x i64> %s, splat (i64 7)
  ret <vscale x 2 x i64> %sum
}
