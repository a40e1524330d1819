// Placing the nodes of a scene.
#pragma once

// Column by column. cglm's floats would lose a scene that lies far from the origin.
typedef struct {
    double cells[16];
} hh_matrix;

#define HH_IDENTITY ((hh_matrix){{[0] = 1, [5] = 1, [10] = 1, [15] = 1}})

static inline hh_matrix hh_multiply(hh_matrix a, hh_matrix b) {
    hh_matrix product = {0};
    for (int column = 0; column < 4; column++)
        for (int row = 0; row < 4; row++)
            for (int k = 0; k < 4; k++)
                product.cells[4 * column + row] += a.cells[4 * k + row] * b.cells[4 * column + k];
    return product;
}
