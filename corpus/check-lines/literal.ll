; CHECK-NOT{LITERAL}: argmemonly
