#!/usr/bin/env bash
# Gradescope runs this once, to build its image. AUTOGRADER is set only to try it elsewhere.
set -euo pipefail
cd "${AUTOGRADER:-/autograder}/source"

python=python3
if ! python3 -c 'import sys, ensurepip; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    export DEBIAN_FRONTEND=noninteractive
    apt-get update -qq
    python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))' || python=python3.11
    apt-get install -y -qq "$python" "$python-venv"
fi
"$python" -m venv venv
venv/bin/python -m pip install --quiet --requirement requirements.txt
