define <2 x i1> @f(<2 x double> %a) {
  %less = fcmp olt <2 x double> %a, zeroinitializer
  ret <2 x i1> %less
}
