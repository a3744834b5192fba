/* Something to compile: a search tree, a sort and a matrix product. */
struct node { long key; struct node *left, *right; };

struct node *insert(struct node *root, struct node *fresh) {
    if (!root) return fresh;
    if (fresh->key < root->key) root->left = insert(root->left, fresh);
    else root->right = insert(root->right, fresh);
    return root;
}

void sort(long *keys, int count) {
    for (int gap = count / 2; gap > 0; gap /= 2)
        for (int i = gap; i < count; i++) {
            long key = keys[i];
            int j = i;
            for (; j >= gap && keys[j - gap] > key; j -= gap) keys[j] = keys[j - gap];
            keys[j] = key;
        }
}

void multiply(int n, const double *a, const double *b, double *product) {
    for (int row = 0; row < n; row++)
        for (int column = 0; column < n; column++) {
            double sum = 0;
            for (int k = 0; k < n; k++) sum += a[row * n + k] * b[k * n + column];
            product[row * n + column] = sum;
        }
}
