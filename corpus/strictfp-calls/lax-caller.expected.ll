declare double @sin(double) #0

define double @f(double %x) {
  %y = call double @sin(double %x) nobuiltin
  %z = call double @sin(double %y) memory(none) nobuiltin
  ret double %z
}

attributes #0 = { memory(none) strictfp }
