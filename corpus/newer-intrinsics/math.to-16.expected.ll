define float @f(float %x, double %y, <2 x double> %v) {
  %exponent = alloca i32
  %tangent = call fast float @tanf(float %x)
  %angles.extractelement = extractelement <2 x double> %v, i32 0
  %angles.extractelement1 = extractelement <2 x double> %v, i32 0
  %angles.call = call double @atan2(double %angles.extractelement, double %angles.extractelement1)
  %angles.insertelement = insertelement <2 x double> poison, double %angles.call, i32 0
  %angles.extractelement2 = extractelement <2 x double> %v, i32 1
  %angles.extractelement3 = extractelement <2 x double> %v, i32 1
  %angles.call1 = call double @atan2(double %angles.extractelement2, double %angles.extractelement3)
  %angles = insertelement <2 x double> %angles.insertelement, double %angles.call1, i32 1
  %scaled = call double @ldexp(double %y, i32 signext 3)
  %parts.call = call double @frexp(double %y, ptr %exponent)
  %parts.load = load i32, ptr %exponent
  %parts.insertvalue = insertvalue { double, i32 } poison, double %parts.call, 0
  %parts = insertvalue { double, i32 } %parts.insertvalue, i32 %parts.load, 1
  %split.call = call double @llvm.trunc.f64(double %y)
  %split.fsub = fsub double %y, %split.call
  %split.fcmp = fcmp oeq double %y, %split.call
  %split.select = select i1 %split.fcmp, double zeroinitializer, double %split.fsub
  %split.call1 = call double @llvm.copysign.f64(double %split.select, double %y)
  %split.insertvalue = insertvalue { double, double } poison, double %split.call1, 0
  %split = insertvalue { double, double } %split.insertvalue, double %split.call, 1
  %both.call = call float @llvm.sin.f32(float %x)
  %both.call1 = call float @llvm.cos.f32(float %x)
  %both.insertvalue = insertvalue { float, float } poison, float %both.call, 0
  %both = insertvalue { float, float } %both.insertvalue, float %both.call1, 1
  %least.fcmp = fcmp olt float %x, %tangent
  %least.fcmp1 = fcmp uno float %tangent, %tangent
  %least.or = or i1 %least.fcmp, %least.fcmp1
  %least.select = select i1 %least.or, float %x, float %tangent
  %least.fcmp2 = fcmp oeq float %x, %tangent
  %least.bitcast = bitcast float %x to i32
  %least.bitcast1 = bitcast float %tangent to i32
  %least.or1 = or i32 %least.bitcast, %least.bitcast1
  %least.bitcast2 = bitcast i32 %least.or1 to float
  %least = select i1 %least.fcmp2, float %least.bitcast2, float %least.select
  ret float %least
}

declare double @ldexp(double, i32)
declare float @tanf(float)
declare double @atan2(double, double)
declare double @frexp(double, ptr)
declare double @llvm.trunc.f64(double)
declare double @llvm.copysign.f64(double, double)
declare float @llvm.sin.f32(float)
declare float @llvm.cos.f32(float)
