#!/usr/bin/env bash
# Gradescope runs this once, to build its image. AUTOGRADER is set only to try it elsewhere.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

wanted="$(cat python-version)"
if [[ "$(python3 --version)" =~ ^"Python $wanted."[0-9]+$ ]] && python3 -c 'import ensurepip'; then
    python3 -m venv venv
else
    # The default image is Ubuntu 22.04, whose apt has nothing newer than a release candidate of
    # Python 3.11. So uv fetches a released one, and leaves alone the python3 that Gradescope uses.
    export DEBIAN_FRONTEND=noninteractive
    apt-get update -qq
    apt-get install -y -qq python3-venv
    python3 -m venv installer
    installer/bin/python -m pip install --quiet 'uv>=0.9,<1'
    UV_PYTHON_INSTALL_DIR="$PWD/python" installer/bin/uv venv --seed --python "$wanted" venv
fi
venv/bin/python -m pip install --quiet --requirement requirements.txt
