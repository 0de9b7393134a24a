define(`POINTER', `$1, $1*')
AC_CHECK_TYPE([float*], [global float* x])
