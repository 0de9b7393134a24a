; RUN: opt -load %shlibdir/plugin.so -mem2reg -my-pass -S %s
