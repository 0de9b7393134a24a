define float @f(float %x, double %y, <2 x double> %v) {
  %tangent = call fast float @llvm.tan.f32(float %x)
  %angles = call <2 x double> @llvm.atan2.v2f64(<2 x double> %v, <2 x double> %v)
  %scaled = call double @llvm.ldexp.f64.i32(double %y, i32 3)
  %parts = call { double, i32 } @llvm.frexp.f64.i32(double %y)
  %split = call { double, double } @llvm.modf.f64(double %y)
  %both = call { float, float } @llvm.sincos.f32(float %x)
  %least = call float @llvm.minimumnum.f32(float %x, float %tangent)
  ret float %least
}

declare double @ldexp(double, i32)
declare float @llvm.tan.f32(float)
