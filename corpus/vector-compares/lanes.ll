define <2 x i64> @f(<2 x double> %a, <2 x i64> %b) {
  %less = vfcmp olt <2 x double> %a, zeroinitializer
  vicmp sgt <2 x i64> %less, %b
  ret <2 x i64> %1
}
