target datalayout = "p:32:32"
!0 = metadata !{}
