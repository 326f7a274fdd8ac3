#pragma once

// The part of QList that the tests of machines/ and games/ use, for a build without Qt.

#include <algorithm>
#include <cstddef>
#include <vector>

using qsizetype = std::ptrdiff_t;

template <class T> class QList : public std::vector<T> {
    using Base = std::vector<T>;

public:
    using Base::Base;
    explicit QList(const T& only) : Base{only} {}

    qsizetype size() const { return static_cast<qsizetype>(Base::size()); }
    bool isEmpty() const { return this->empty(); }
    T& operator[](qsizetype index) { return this->at(static_cast<std::size_t>(index)); }
    const T& operator[](qsizetype index) const { return this->at(static_cast<std::size_t>(index)); }
    T value(qsizetype index) const { return index < size() ? (*this)[index] : T(); }
    bool contains(const T& item) const { return std::ranges::find(*this, item) != this->end(); }
    bool endsWith(const T& item) const { return !isEmpty() && last() == item; }
    qsizetype indexOf(const T& item) const {
        return contains(item) ? std::ranges::find(*this, item) - this->begin() : -1;
    }
    const T& first() const { return this->front(); }
    const T& last() const { return this->back(); }
    QList mid(qsizetype from, qsizetype count = -1) const {
        from = std::min(from, size());
        return {this->begin() + from, count < 0 ? this->end() : this->begin() + std::min(from + count, size())};
    }

    QList& operator<<(const T& item) {
        this->push_back(item);
        return *this;
    }
    QList& operator<<(const QList& more) {
        Base::insert(this->end(), more.begin(), more.end());
        return *this;
    }
    void insert(qsizetype at, const T& item) { Base::insert(this->begin() + at, item); }
    void removeAll(const T& item) { std::erase(*this, item); }
    void sort() { std::sort(this->begin(), this->end()); }
    T takeLast() {
        T item = last();
        this->pop_back();
        return item;
    }
    T join(const T& separator) const {
        T joined;
        for (const T& item : *this)
            joined += &item == this->data() ? item : separator + item;
        return joined;
    }
};
