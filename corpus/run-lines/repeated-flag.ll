; RUN: opt -analyze -scalar-evolution -analyze < %s | FileCheck %s
