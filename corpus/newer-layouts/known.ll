target datalayout = "e-pu1:64:64-p3(shared):32:32"
