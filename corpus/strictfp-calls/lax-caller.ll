declare double @sin(double) #0

define double @f(double %x) {
  %y = call double @sin(double %x) strictfp
  %z = call double @sin(double %y) #0
  ret double %z
}

attributes #0 = { readnone strictfp }
