# What gallai needs on systems other than Debian 12. docs/guide/install.md has the commands.
name: gallai
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake>=3.25
  - ninja
  - pkg-config
  - fmt>=9,<11
  - nlohmann_json>=3.11
  - cli11
  - rapidcheck
  - gmp
  - libflint
  - eigen
  - graphviz
  - pugixml
  - libutf8proc
  - fast_float
  - libiconv
  - zlib
  - gtest
  - benchmark
  - pytest
  - jsonschema
  - cadical
  - lemon
  - nauty
  - gnuplot
  - pandoc
  - libboost-headers
  # For the Python module.
  - python>=3.11
  - pip
  - scikit-build-core>=0.10
  - pybind11>=2.12
  - numpy
  - scipy
  - scipy-tests
  - networkx
  - pandas
  - python-igraph
