#ifndef OPS_H
#define OPS_H

extern unsigned (*operations[2])(unsigned);
unsigned churn(unsigned x, long trips);

#endif
