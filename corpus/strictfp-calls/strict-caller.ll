declare double @sin(double)

define double @f(double %x) #0 {
  %y = call double @sin(double %x) #0
  ret double %y
}

attributes #0 = { strictfp }
