#version 330 core
int even(int n);
int missing();
int odd(int n) { return n == 0 ? 0 : even(n - 1); }
int even(int n) { return n == 0 ? 1 : odd(n - 1); } //! error: 'odd' calls itself
void main() {
    odd(3);
    missing(); //! error: 'missing' is declared but has no body
}
