#version 330 core
// “Curly quotes” and – dashes – are welcome in comments.
void main()​ {
    float a = 1.0 – 2.0; //! error: stray character '–' (U+2013); retype it as '-'
    float b = 2.0 × a;   //! error: stray character '×' (U+00D7)
}
