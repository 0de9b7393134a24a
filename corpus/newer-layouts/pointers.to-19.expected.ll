target datalayout = "e-p1:64:64-p2:32:32-p3:32:32-ni:7-ni:1:2"
