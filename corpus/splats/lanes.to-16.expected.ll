@ones = global <3 x float> <float 0x3FB99999A0000000, float 0x3FB99999A0000000, float 0x3FB99999A0000000>

define <vscale x 2 x i64> @f(<2 x i8> %v, <vscale x 2 x i64> %s) {
entry:
  %less = icmp ult <2 x i8> %v, <i8 4, i8 4>
  br label %next

next:
  %both = phi <2 x ptr> [ <ptr @ones, ptr @ones>, %entry ]
  %sum = add <vscale x 2 x i64> %s, shufflevector (<vscale x 2 x i64> insertelement (<vscale x 2 x i64> poison, i64 7, i64 0), <vscale x 2 x i64> poison, <vscale x 2 x i32> zeroinitializer)
  ret <vscale x 2 x i64> %sum
}
