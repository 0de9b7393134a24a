target datalayout = "E-p:32:32"
!0 = !{}
