target datalayout = "e-pu1:64:64-pez2:32:32-p3(shared):32:32-ni:7"
