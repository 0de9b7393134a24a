define <2 x i64> @f(<2 x double> %a, <2 x i64> %b) {
  %less.bits = fcmp olt <2 x double> %a, zeroinitializer
  %less = sext <2 x i1> %less.bits to <2 x i64>
  %bits = icmp sgt <2 x i64> %less, %b
  sext <2 x i1> %bits to <2 x i64>
  ret <2 x i64> %1
}
